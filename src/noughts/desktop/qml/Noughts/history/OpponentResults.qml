import QtQuick
import QtQuick.Layouts
import Noughts
import "../format.js" as Format

// One opponent, with how it plays and the player's results against it.
RowLayout {
    id: row

    required property var modelData
    readonly property var tally: modelData.tally

    Layout.topMargin: Theme.gap
    spacing: Theme.px(12)

    Picture {
        Layout.alignment: Qt.AlignTop
        name: row.modelData.picture
    }
    ColumnLayout {
        spacing: Theme.px(4)

        Paragraph {
            text: row.modelData.name
        }
        Paragraph {
            text: row.modelData.about
            quiet: true
            size: Theme.small
        }
        FractionBar {
            Layout.fillWidth: true
            share: (row.tally.won + row.tally.drawn / 2) / row.tally.played
        }
        Paragraph {
            text: `${row.tally.won} won, ${row.tally.drawn} drawn, ${row.tally.lost} lost · ${Format.clockFace(Math.floor(row.tally.elapsed_ms / 1000))}`
            quiet: true
            size: Theme.small
        }
    }
}
