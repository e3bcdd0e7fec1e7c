import QtQuick
import QtQuick.Layouts
import Noughts

// What is due today, and under it the puzzles and the courses: side by side where there is room.
ScrollColumn {
    id: page

    readonly property real contentRoom: Math.min(Theme.px(widest), width - 2 * inset)
    readonly property bool sideBySide: contentRoom >= 800
    readonly property real sectionWidth: sideBySide ? (contentRoom - Theme.margin) / 2 : contentRoom

    widest: 1640
    Component.onCompleted: {
        App.send("ShowPuzzles");
        if (!App.cards.length)
            App.send("ShowMenu");
    }

    GridLayout {
        columns: page.contentRoom >= 560 ? 2 : 1
        columnSpacing: page.sideBySide ? Theme.margin : Theme.gap
        rowSpacing: Theme.gap

        GameCard {
            text: App.puzzles.daily?.title ?? ""
            rule: App.puzzles.daily?.about ?? ""
            picture: App.puzzles.daily?.picture ?? null
            fill: App.puzzles.daily?.solved ? Theme.card : Theme.glow
            Accessible.role: Accessible.Button
            onClicked: App.send("StartDailyPuzzle")
        }
        GameCard {
            small: true
            glyph: "again"
            text: "Your mistakes"
            rule: App.mistakes.about
            fill: App.mistakes.due ? Theme.glow : Theme.card
            Accessible.role: Accessible.Button
            onClicked: App.send("StartMistakes")
        }
    }
    GridLayout {
        columns: page.sideBySide ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: 12

        PuzzleList {
            Layout.alignment: Qt.AlignTop
            Layout.fillHeight: false
            Layout.preferredWidth: page.sectionWidth
            availableWidth: page.sectionWidth
            coursesAreBelow: !page.sideBySide
            onCoursesWanted: page.scrollTo(courses.mapToItem(page.contentItem, 0, 0).y)
        }
        ColumnLayout {
            id: courses
            Layout.alignment: Qt.AlignTop
            Layout.fillHeight: false
            Layout.preferredWidth: page.sectionWidth
            spacing: 12

            LessonList {
                availableWidth: page.sectionWidth
            }
            SectionHeading {
                text: "A machine that learns"
            }
            GameCard {
                Layout.fillHeight: false
                small: true
                glyph: "bulb"
                text: "Meet MENACE"
                rule: "304 matchboxes of beads, which get better at 3x3 with every game"
                Accessible.role: Accessible.Button
                onClicked: App.open("menace", "OpenMenace")
            }
        }
    }
}
