pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A MoveLabel (see protocol/board.py) in its cell: a rank, a part of the heat map, or its text.
CellOverlay {
    id: place

    readonly property var label: board.labels[name] ?? null
    readonly property int heat: label?.heat ?? 0
    readonly property color toneColour: ({good: Theme.good, bad: Theme.muted})[label?.tone] ?? Theme.ink
    // The heat map gives way to a sequence, and in the cells that a hint names.
    readonly property bool covered: board.steps.has(cell) || (heat > 0 && (board.steps.size > 0 || board.pickedOut.has(cell)))

    visible: free && !covered

    Loader {
        anchors.centerIn: parent
        sourceComponent: place.label?.rank ? ranked : place.heat > 0 && !place.label?.symbol ? spot : written
    }
    Component {
        id: ranked

        RankBadge {
            label: place.label
            width: height
            height: Math.round(Math.min(Theme.px(64), place.height * (place.board.pickedOut.has(place.cell) || place.width > 80 ? 0.74 : 0.88)))
        }
    }
    Component {
        id: spot

        Rectangle {
            objectName: "heatSpot"
            width: Math.round(Math.min(Theme.px(64), place.width) * [0, 0.22, 0.36, 0.5][place.heat])
            height: width
            radius: width * 0.22
            antialiasing: true
            color: place.board.stones ? Theme.good : Qt.tint(Theme.card, Qt.alpha(Theme.good, 0.25 + 0.15 * place.heat))
        }
    }
    Component {
        id: written

        // On a goban a tile hides the lines behind it.
        Rectangle {
            width: place.width * (place.heat ? 0.6 : 0.88)
            height: width
            radius: width * 0.14
            color: place.board.stones ? Qt.tint(Theme.wood, Qt.alpha(Theme.card, 0.55)) : "transparent"

            PlainText {
                readonly property bool symbolOnly: Boolean(place.label?.symbol) && (place.width < 30 || place.heat > 0)

                anchors.centerIn: parent
                text: [place.label?.symbol, !symbolOnly && place.label?.text].filter(Boolean).join(place.height > 70 ? "\n" : "")
                color: place.toneColour
                size: Math.max(7, Math.min(Theme.px(26), place.width * (place.board.bare || place.heat === 3 ? 0.42 : 0.34)))
                strong: Boolean(place.label?.symbol)
                wrapMode: Text.NoWrap
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }
}
