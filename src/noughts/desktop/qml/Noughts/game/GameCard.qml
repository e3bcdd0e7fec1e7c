import QtQuick
import QtQuick.Layouts
import Noughts

// A game to choose: its picture, its name and its rule.
ButtonBase {
    id: card

    property string rule
    property var picture: null
    property string glyph: "sliders"
    property bool small: false
    property bool picked: false

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    padding: Theme.gap
    edge: picked ? Theme.ink : "transparent"
    Accessible.role: Accessible.RadioButton
    Accessible.checked: picked
    Accessible.description: rule

    contentItem: RowLayout {
        spacing: 10

        Item {
            implicitWidth: Theme.compact ? 48 : 68
            implicitHeight: card.small ? 32 : implicitWidth

            BoardThumbnail {
                anchors.fill: parent
                scene: card.picture
            }
            Glyph {
                anchors.centerIn: parent
                visible: !card.picture
                name: card.glyph
                scale: 1.4
                color: Theme.muted
            }
        }
        ColumnLayout {
            spacing: 2

            Paragraph {
                text: card.text
                strong: true
                Accessible.ignored: true
            }
            Paragraph {
                text: card.rule
                quiet: true
                size: Theme.small
                Accessible.ignored: true
            }
        }
    }
}
