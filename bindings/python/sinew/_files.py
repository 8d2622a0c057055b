"""Writing a file whole or not at all. It is not the native AtomicFile, so that a failure is Python's own OSError."""

import errno
import os
import pathlib
import shutil
import tempfile

from ._snapshots import Path


def replace_file(path: Path, data: bytes) -> None:
    """The file behind any link is replaced, and keeps its permissions. A pipe or a device is written directly."""
    if os.path.exists(path) and not os.path.isfile(path):
        pathlib.Path(path).write_bytes(data)
        return
    target = pathlib.Path(os.path.realpath(path))
    try:
        # Renaming would not respect a read-only file.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        # In a folder of its own a new file gets the usual permissions, which a temporary file would not.
        with tempfile.TemporaryDirectory(prefix=".sinew-", dir=target.parent) as folder:
            temporary = pathlib.Path(folder, "file")
            with temporary.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, temporary)
            temporary.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
