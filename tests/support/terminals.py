"""A command that is run at a terminal."""

import os
import signal
import subprocess
import sys


def assert_ctrl_c_cancels(arguments, progress):
    """Once it has shown its `progress`, and with no answer printed."""
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "feltwise", *arguments],
        stdout=subprocess.PIPE,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        os.close(terminal)
        try:
            assert progress in os.read(screen, 1000)
            running.send_signal(signal.SIGINT)
            assert running.wait(20) == 130
            assert running.stdout.read() == b""
        finally:
            running.kill()
            os.close(screen)
