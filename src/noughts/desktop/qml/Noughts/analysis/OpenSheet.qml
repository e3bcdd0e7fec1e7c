import QtQuick
import QtQuick.Dialogs
import Noughts

Sheet {
    id: sheet

    function tryToOpen(type: string, fields: var): void {
        problem = App.request(type, fields);
        if (!problem) {
            pasted.text = "";
            close();
        }
    }

    title: "Open"
    action: "Analyse the text"
    widest: 560
    onAboutToShow: if (!App.cards.length) App.send("ShowMenu")
    onOpened: pasted.focusInput()
    onAccepted: tryToOpen("AnalyseText", {text: pasted.text, game: game.text})

    OptionPicker {
        label: "An empty board"
        options: App.cards.map(card => [card.key, card.title])
        onPicked: key => sheet.tryToOpen("NewAnalysis", {game: key})
    }
    PasteArea {
        id: pasted
        label: "Or paste moves, a link, a game file's text or a position, or type a size such as 7x6k4"
    }
    LabelledField {
        id: game
        label: "The game, if the file or the text does not say"
        example: App.analysis.game
    }
    AppButton {
        text: "Open a file"
        glyph: "folder"
        onClicked: fileDialog.open()
    }
    Item {
        visible: false

        FileDialog {
            id: fileDialog
            title: "Open a game"
            nameFilters: ["Games (*.sgf *.psq *.rec *.sav *.pos *.txt *.jsonl)", "All files (*)"]
            onAccepted: sheet.tryToOpen("AnalyseFile", {path: App.bridge.path_of(selectedFile), game: game.text})
        }
    }
}
