import QtQuick
import QtQuick.Layouts
import Noughts

ColumnLayout {
    id: stepper

    property string label
    property int from
    property int to
    property int value
    signal stepped(int value)

    spacing: 6

    Words {
        text: stepper.label
        quiet: true
        size: Theme.small
    }
    RowLayout {
        spacing: 0

        Press {
            text: `${stepper.label}: less than ${stepper.value}`
            glyph: "minus"
            wordless: true
            autoRepeat: true
            onClicked: stepper.stepped(Math.max(stepper.from, stepper.value - 1))
        }
        Words {
            Layout.preferredWidth: 32
            horizontalAlignment: Text.AlignHCenter
            text: stepper.value
            strong: true
        }
        Press {
            text: `${stepper.label}: more than ${stepper.value}`
            glyph: "plus"
            wordless: true
            autoRepeat: true
            onClicked: stepper.stepped(Math.min(stepper.to, stepper.value + 1))
        }
    }
}
