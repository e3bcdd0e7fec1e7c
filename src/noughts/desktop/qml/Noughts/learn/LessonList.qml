pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

// The lessons, as a section of the Learn page.
ColumnLayout {
    id: list

    required property real availableWidth

    spacing: 12
    Component.onCompleted: App.send("ShowCourse")

    PageTitle {
        text: "A first course"
    }
    Tiles {
        availableWidth: list.availableWidth

        Repeater {
            model: App.course.lessons

            GameCard {
                required property var modelData

                small: true
                glyph: modelData.done ? "tick" : "cap"
                text: modelData.title
                rule: modelData.about + (modelData.done ? ". Done!" : "")
                Accessible.role: Accessible.Button
                onClicked: Qt.callLater(App.send, "StartLesson", {key: modelData.key})
            }
        }
    }
}
