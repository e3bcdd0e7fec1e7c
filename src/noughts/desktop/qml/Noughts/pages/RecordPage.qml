import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Noughts

Scroller {
    id: page

    property string tab: "history"

    Component.onCompleted: App.accounts.refresh()

    Title {
        text: App.me.name ? `${App.me.name}'s record` : "The guest's record"
    }
    RowLayout {
        Choice {
            options: [["history", "History"], ["progress", "Progress"], ["files", "Files"]]
            value: page.tab
            onPicked: tab => page.tab = tab
        }
    }
    History {
        visible: page.tab === "history"
    }
    Progress {
        visible: page.tab === "progress"
        onVisibleChanged: if (visible) App.records.measure("")
    }
    Box {
        visible: page.tab === "files"

        Paragraph {
            text: "Export your games as JSON Lines to keep or move them, as CSV for a spreadsheet, or as SGF for other programs."
        }
        Press {
            text: "Export"
            onClicked: saving.open()
        }
    }
    Box {
        visible: page.tab === "files"

        Paragraph {
            text: "Import an export, an SGF or PSQ file, or a list of moves. Other people's games do not count in your progress."
        }
        Field {
            id: game
            label: "The game, if the file is a bare list of moves"
            example: "3x3, gomoku, ..."
        }
        Press {
            text: "Import"
            onClicked: opening.open()
        }
    }
    FileDialog {
        id: saving
        title: "Export games"
        fileMode: FileDialog.SaveFile
        nameFilters: ["JSON Lines (*.jsonl)", "Spreadsheet (*.csv)", "Smart Game Format (*.sgf)"]
        defaultSuffix: selectedNameFilter.extensions[0] ?? "jsonl"
        onAccepted: App.records.send_out(selectedFile)
    }
    FileDialog {
        id: opening
        title: "Import games"
        nameFilters: ["Games (*.jsonl *.sgf *.psq *.txt)", "All files (*)"]
        onAccepted: App.records.bring_in(selectedFile, game.text)
    }
}
