pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

// The courses, as a section of the Learn page.
ColumnLayout {
    id: list

    required property real availableWidth
    readonly property bool roomy: availableWidth >= 700 && Window.height >= 900

    spacing: 12
    Component.onCompleted: App.send("ShowCourses")

    SectionHeading {
        text: "Courses"
    }
    GameCard {
        Layout.fillHeight: false
        visible: App.courses.suggestion !== null
        small: true
        glyph: "cap"
        fill: Theme.glow
        text: App.courses.suggestion?.title ?? ""
        rule: App.courses.suggestion?.about ?? ""
        Accessible.role: Accessible.Button
        onClicked: Qt.callLater(App.send, "StartLesson", {key: App.courses.suggestion.key})
    }
    Tiles {
        availableWidth: list.roomy ? 0 : list.availableWidth // Rows of lessons need a single column.

        Repeater {
            model: App.courses.courses

            CourseCard {
                required property var modelData

                course: modelData
                showsLessons: list.roomy
                onLessonsWanted: {
                    lessons.course = course;
                    lessons.open();
                }
            }
        }
    }
    CourseSheet {
        id: lessons
    }
}
