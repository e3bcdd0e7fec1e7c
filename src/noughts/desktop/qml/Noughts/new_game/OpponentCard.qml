import QtQuick
import QtQuick.Layouts
import Noughts

// Whoever has been chosen to play against: their picture, name, rating and a line about them.
Card {
    id: card

    property string picture
    property string name
    property string about
    property string rating
    property bool upright // whether the picture is over the words, and not beside them

    implicitHeight: Math.max(upright && !Theme.low ? Theme.px(232) : 0, parts.implicitHeight + 2 * parts.x)

    GridLayout {
        id: parts
        x: Theme.px(card.upright ? 12 : 8)
        anchors.verticalCenter: parent.verticalCenter
        width: card.width - 2 * x
        columns: card.upright ? 1 : 2
        columnSpacing: Theme.px(10)
        rowSpacing: Theme.px(6)

        Picture {
            Layout.alignment: Qt.AlignCenter
            name: card.picture
            size: Theme.px(!card.upright ? 56 : Theme.low ? 72 : 120)
        }
        ColumnLayout {
            spacing: 2

            RowLayout {
                Layout.fillWidth: false
                Layout.alignment: card.upright ? Qt.AlignHCenter : Qt.AlignLeft
                spacing: Theme.gap

                PlainText {
                    Layout.maximumWidth: card.width / 2
                    Layout.alignment: Qt.AlignBaseline
                    text: card.name
                    size: card.upright ? Theme.title : Theme.large
                    strong: true
                    elide: Text.ElideRight
                }
                PlainText {
                    Layout.alignment: Qt.AlignBaseline
                    visible: text !== ""
                    text: card.rating
                    quiet: true
                    size: Theme.small
                }
            }
            Paragraph {
                Layout.minimumHeight: card.upright ? 3.5 * size : 0
                text: card.about
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
                quiet: true
                size: card.upright ? Theme.body : Theme.small
            }
        }
    }
}
