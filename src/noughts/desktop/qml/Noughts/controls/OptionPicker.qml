pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

// One of a few options, all in sight. Each option is [value, words], and may add longer words
// for a screen reader.
ColumnLayout {
    id: choice

    property string label
    property var options: []
    property var value
    signal picked(var value)

    Layout.fillWidth: true
    Layout.alignment: Qt.AlignTop
    visible: options.length > 0
    spacing: Theme.px(6)
    Accessible.role: Accessible.Grouping
    Accessible.name: label

    Paragraph {
        text: choice.label
        quiet: true
        size: Theme.small
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Repeater {
            model: choice.options.length

            AppButton {
                required property int index
                readonly property var option: choice.options[index] ?? ["", ""]

                text: option[1]
                horizontalPadding: Theme.px(10)
                kind: option[0] === choice.value ? "main" : "plain"
                Accessible.name: option[2] ?? text
                Accessible.role: Accessible.RadioButton
                Accessible.checked: option[0] === choice.value
                onClicked: choice.picked(option[0])
                Keys.onLeftPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
                Keys.onRightPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            }
        }
    }
}
