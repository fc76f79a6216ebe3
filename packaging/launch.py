"""The bundle's script. Beside the source, it would make PyInstaller take uncompiled kernels."""

from feltwise.cli.main import main

raise SystemExit(main())
