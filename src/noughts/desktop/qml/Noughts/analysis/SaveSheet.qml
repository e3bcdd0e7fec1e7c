import QtQuick
import QtQuick.Dialogs
import Noughts

Sheet {
    id: sheet

    function finish(type: string, fields: var): void {
        failure.text = App.request(type, fields);
        if (!failure.text)
            close();
    }

    title: "Copy or save"
    onAboutToShow: failure.text = ""

    Paragraph {
        text: "SGF holds the whole tree, with its variations."
    }
    ButtonRow {
        AppButton {
            text: "Copy the SGF"
            onClicked: sheet.finish("CopyAnalysis", {form: "sgf"})
        }
        AppButton {
            text: "Save the SGF"
            onClicked: fileDialog.open()
        }
    }
    Paragraph {
        text: "The position on the board is one line of text."
    }
    AppButton {
        text: "Copy the position"
        onClicked: sheet.finish("CopyAnalysis", {form: "position"})
    }
    ErrorText {
        id: failure
    }
    Item {
        visible: false

        FileDialog {
            id: fileDialog
            title: "Save the analysis"
            fileMode: FileDialog.SaveFile
            defaultSuffix: "sgf"
            nameFilters: ["SGF (*.sgf)"]
            onAccepted: sheet.finish("SaveAnalysis", {path: App.bridge.path_of(selectedFile)})
        }
    }
}
