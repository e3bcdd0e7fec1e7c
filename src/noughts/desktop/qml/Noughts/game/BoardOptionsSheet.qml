import Noughts

Sheet {
    title: "Board style"

    BoardOptions {}
}
