from feltwise.cli.main import main

raise SystemExit(main())
