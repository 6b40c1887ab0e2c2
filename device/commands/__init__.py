"""The `duskbox` command line, whose `serve` assembles the box from its parts."""
