"""What the engines that run a model share."""

import os
from pathlib import Path
from typing import Any

import onnxruntime


def open_model(file: Path) -> Any:
    options = onnxruntime.SessionOptions()
    # One core is left to the game and the mixer, and memory is handed back after each line.
    options.intra_op_num_threads = max(1, (os.cpu_count() or 1) - 1)
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])
