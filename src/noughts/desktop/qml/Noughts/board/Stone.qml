import QtQuick
import Noughts

// A black or a white stone, which may bear a few characters. They stay clear on a faint stone.
Item {
    id: stone

    required property bool black
    property string caption
    property bool faint: false
    property bool onCard: false // where a black one needs a pale edge in the dark theme

    Rectangle {
        anchors.fill: parent
        radius: width / 2
        antialiasing: true
        opacity: stone.faint ? 0.55 : 1
        border.color: stone.onCard && Theme.dark ? Theme.muted : Theme.stoneEdge
        border.width: width < 8 ? 0 : 1
        gradient: Gradient {
            GradientStop {
                position: 0
                color: stone.black ? Qt.lighter(Theme.blackStone, 2.4) : Theme.whiteStone
            }
            GradientStop {
                position: stone.black ? 0.6 : 1
                color: stone.black ? Theme.blackStone : Qt.darker(Theme.whiteStone, 1.14)
            }
        }
    }
    PlainText {
        anchors.centerIn: parent
        text: stone.caption
        color: stone.black ? Theme.whiteStone : Theme.blackStone
        size: Math.max(1, stone.width * (stone.caption.length > 2 ? 0.42 : 0.52))
        strong: true
        wrapMode: Text.NoWrap
        Accessible.ignored: true
    }
}
