#!/usr/bin/env python
from logfile.cli import main

if __name__ == "__main__":
    main()
