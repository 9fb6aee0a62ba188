from game.site.command import main

main()
