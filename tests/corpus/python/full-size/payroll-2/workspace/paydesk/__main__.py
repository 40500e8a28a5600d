import sys

from paydesk.main import main

sys.exit(main())
