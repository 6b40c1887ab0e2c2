"""`duskbox doctor`: checks each part of the box, and says how to mend what fails."""

from device.commands.doctor.command import doctor

__all__ = ["doctor"]
