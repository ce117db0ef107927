from vivavoz.cli.main import main

if __name__ == "__main__":  # model conversion imports this module again, in a process of its own
    main()
