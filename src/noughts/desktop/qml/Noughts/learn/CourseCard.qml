pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

// One game's course, with how much of it is done. Where there is room, it lists its lessons.
Card {
    id: card

    required property var course
    property bool showsLessons
    signal lessonsWanted

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    implicitHeight: column.implicitHeight

    ColumnLayout {
        id: column
        width: parent.width
        spacing: 0

        GameCard {
            text: card.course.title
            rule: card.course.progress
            picture: App.cards.find(game => game.key === card.course.game)?.picture ?? null
            rightPadding: bar.width + 24
            Accessible.role: Accessible.Button
            Accessible.name: `${text} course`
            onClicked: card.lessonsWanted()

            FractionBar {
                id: bar
                anchors.right: parent.right
                anchors.rightMargin: 16
                anchors.verticalCenter: parent.verticalCenter
                width: Math.round(card.width * 0.22)
                share: card.course.share_done
            }
        }
        Flow {
            Layout.fillWidth: true
            Layout.margins: Theme.gap
            Layout.topMargin: 4
            visible: card.showsLessons
            spacing: 6

            Repeater {
                model: card.showsLessons ? card.course.lessons : []

                AppButton {
                    required property var modelData

                    horizontalPadding: 10
                    text: modelData.title
                    glyph: modelData.done ? "tick" : ""
                    fill: modelData.key === card.course.next_lesson ? Theme.glow : Theme.well
                    Accessible.description: modelData.done ? "Done" : ""
                    onClicked: Qt.callLater(App.send, "StartLesson", {key: modelData.key})
                }
            }
        }
    }
}
