import QtQuick
import QtQuick.Layouts
import Noughts

Stage {
    id: page

    readonly property var review: App.review

    title: `${review.line.title}: ${review.line.result}`
    subtitle: `${review.line.players} · ${review.line.when}`
    beside: MoveList {
        Layout.fillWidth: true
        Layout.fillHeight: !Theme.compact
        moves: page.review.moves
        sides: page.review.scene.sides
        plies: page.review.plies
        onStepped: plies => App.reviewer.step(plies)
    }

    Board {
        anchors.fill: parent
        focus: true
        scene: page.review.scene
    }
}
