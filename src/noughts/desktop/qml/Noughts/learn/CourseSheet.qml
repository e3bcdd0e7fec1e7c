pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

// The lessons of one course, in order.
Sheet {
    id: sheet

    property var course: ({title: "", lessons: [], next_lesson: null})

    function start(key: string): void {
        close();
        Qt.callLater(App.send, "StartLesson", {key});
    }

    title: `${course.title} course`
    widest: 600
    action: !course.next_lesson ? "" : course.share_done ? "Continue" : "Start"
    onAccepted: start(course.next_lesson)

    Repeater {
        model: sheet.course.lessons

        GameCard {
            required property var modelData
            readonly property bool isNext: modelData.key === sheet.course.next_lesson

            Layout.fillHeight: false
            small: true
            glyph: modelData.done ? "tick" : isNext ? "on" : "cap"
            fill: isNext ? Theme.glow : Theme.card
            text: modelData.title
            rule: modelData.about
            Accessible.role: Accessible.Button
            Accessible.name: modelData.done ? `${text}, done` : text
            onClicked: sheet.start(modelData.key)
        }
    }
}
