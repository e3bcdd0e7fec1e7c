import QtQuick
import Noughts

// A passing notice. It stays long enough to be read.
Card {
    id: toast

    readonly property var notice: App.notice

    anchors.horizontalCenter: parent.horizontalCenter
    y: Theme.gap
    width: words.width + 32
    height: words.height + 20
    color: Theme.ink
    opacity: timer.running ? 1 : 0
    visible: opacity > 0
    Component.onCompleted: if (notice) timer.restart()
    onNoticeChanged: notice ? timer.restart() : timer.stop()

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.quick
        }
    }
    PlainText {
        id: words
        anchors.centerIn: parent
        width: Math.min(implicitWidth, toast.parent.width - 56, 560)
        text: toast.notice?.text ?? ""
        color: Theme.paper
    }
    Timer {
        id: timer
        interval: 1500 + 60 * words.text.length
    }
    TapHandler {
        onTapped: timer.stop()
    }
}
