from toutilix_edu.cli import main

main()
