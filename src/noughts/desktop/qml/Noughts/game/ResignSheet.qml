import Noughts

Sheet {
    title: "Resign?"
    action: "Resign this game"
    onAccepted: {
        App.act("resign");
        close();
    }

    Paragraph {
        text: "It will count as a loss."
    }
}
