#!/usr/bin/env python
from toutilix_edu.cli import main

if __name__ == "__main__":
    main()
