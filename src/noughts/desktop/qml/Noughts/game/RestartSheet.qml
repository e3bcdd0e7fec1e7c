import Noughts

Sheet {
    title: "Start again?"
    action: "Restart this game"
    onAccepted: {
        App.act("new");
        close();
    }

    Paragraph {
        text: "This game will stay in your history as unfinished."
    }
}
