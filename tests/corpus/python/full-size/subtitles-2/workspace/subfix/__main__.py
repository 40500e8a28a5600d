import sys

from subfix.main import main

if __name__ == "__main__":
    sys.exit(main())
