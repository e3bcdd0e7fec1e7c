import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Noughts

ScrollColumn {
    id: page

    property string tab: "history"

    Component.onCompleted: App.request("ShowAccounts")

    PageTitle {
        text: App.accounts.user.name ? `${App.accounts.user.name}'s record` : "The guest's record"
    }
    RowLayout {
        OptionPicker {
            options: [["history", "History"], ["progress", "Progress"], ["files", "Files"]]
            value: page.tab
            onPicked: tab => page.tab = tab
        }
    }
    HistoryList {
        visible: page.tab === "history"
    }
    StatisticsPanel {
        visible: page.tab === "progress"
        onVisibleChanged: if (visible) App.send("ShowStatistics")
    }
    ColumnCard {
        visible: page.tab === "files"

        Paragraph {
            text: "Export your games as JSON Lines to keep or move them, as CSV for a spreadsheet, or as SGF for other programs."
        }
        AppButton {
            text: "Export"
            onClicked: saving.open()
        }
    }
    ColumnCard {
        visible: page.tab === "files"

        Paragraph {
            text: "Import an export, an SGF or PSQ file, or a list of moves. Other people's games do not count in your progress."
        }
        LabelledField {
            id: game
            label: "The game, if the file is a bare list of moves"
            example: "3x3, gomoku, ..."
        }
        AppButton {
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
        onAccepted: App.send("ExportGames", {path: App.bridge.path_of(selectedFile)})
    }
    FileDialog {
        id: opening
        title: "Import games"
        nameFilters: ["Games (*.jsonl *.sgf *.psq *.txt)", "All files (*)"]
        onAccepted: App.send("ImportGames", {path: App.bridge.path_of(selectedFile), game: game.text})
    }
}
