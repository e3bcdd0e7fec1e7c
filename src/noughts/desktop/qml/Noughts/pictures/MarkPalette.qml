pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

// The marks on offer, as buttons. `value` is the one in use, which need not be among them.
GridLayout {
    id: marks

    property string label
    property string value
    signal picked(string mark)

    Layout.fillWidth: true
    // Each of these numbers divides the marks into full rows.
    columns: [12, 8, 6].find(count => count * (Theme.control + columnSpacing) <= width + columnSpacing) ?? 4
    columnSpacing: 4
    rowSpacing: 4
    Accessible.role: Accessible.Grouping
    Accessible.name: label

    Repeater {
        model: App.markPalette

        ButtonBase {
            id: button

            required property string modelData

            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.px(50)
            text: modelData
            fill: text === marks.value ? Theme.glow : Theme.card
            edge: text === marks.value ? Theme.ink : "transparent"
            Accessible.role: Accessible.RadioButton
            Accessible.checked: text === marks.value
            onClicked: marks.picked(text)
            Keys.onLeftPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
            Keys.onRightPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)

            contentItem: PlainText {
                text: button.text
                size: Theme.px(32)
                strong: true
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }
        }
    }
}
