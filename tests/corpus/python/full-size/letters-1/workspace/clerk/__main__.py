from clerk.main import main

raise SystemExit(main())
