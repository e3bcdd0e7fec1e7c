import QtQuick
import QtQuick.Layouts
import Noughts

// The game in play, with its seats, status, actions and moves.
BoardPage {
    id: page

    readonly property var view: App.view

    title: view.title
    subtitle: view.rule + (App.invitation && !invitationCard.active ? `\n${App.invitation.link}` : "")

    corner: [
        Column {
            ClockText {
                anchors.right: parent.right
                label: "This round"
                given: ({ms: page.view.elapsed_ms, running: page.view.running})
                size: Theme.compact ? Theme.body : Theme.large
            }
            PlainText {
                anchors.right: parent.right
                text: [App.rated ? "Rated" : "Unrated", page.view.draws && `${page.view.draws} drawn`].filter(Boolean).join(Theme.compact ? "\n" : " · ")
                horizontalAlignment: Text.AlignRight
                quiet: true
                size: Theme.small
                Accessible.name: `${App.rating}. ${page.view.draws} drawn`
            }
        },
        BoardOptionsButton {
            Layout.leftMargin: Theme.compact ? 0 : Theme.gap
            scene: App.scene
        },
        AppButton {
            Layout.leftMargin: Theme.compact || App.scene.layout.intersections ? 0 : Theme.gap
            text: "New game"
            glyph: "plus"
            iconOnly: Theme.compact
            keys: "Ctrl+N"
            onClicked: newGame.open()
        }
    ]
    above: [
        SeatCard {
            index: 0
        },
        SeatCard {
            index: 1
        }
    ]
    beside: [
        QuestionCard {
            visible: App.suggestion !== null
            text: App.suggestion?.text ?? ""
            action: App.suggestion?.action ?? ""
            onAnswered: yes => App.send("AnswerSuggestion", {accept: yes})
        },
        StatusCard {
            Layout.fillWidth: true
        },
        // These come below the status, so that they never push its button from under the pointer.
        QuestionCard {
            visible: page.view.offer !== ""
            text: page.view.offer_question
            action: "Agree"
            refusal: "Refuse"
            onAnswered: yes => App.act(yes ? "accept" : "decline")
        },
        QuestionCard {
            visible: page.view.offer_status !== ""
            text: page.view.offer_status
            refusal: page.view.offer_sent ? "Withdraw" : ""
            onAnswered: App.act("withdraw")
        },
        MoveList {
            Layout.fillWidth: true
            Layout.fillHeight: !Theme.compact
            visible: !Theme.compact || actions.listing
            moves: page.view.moves
            sides: App.scene.sides
            stones: board.stones
            firstSide: App.firstSide
            ply: App.ply
            onStepped: ply => App.send("ShowPly", {ply})
        },
        GameActions {
            id: actions
            Layout.fillHeight: false
            onResigning: resign.open()
            onRestarting: page.view.moves.length && page.view.turn !== null && !App.coachForbidden ? restart.open() : App.act("new")
        }
    ]

    Board {
        id: board

        readonly property int revision: page.view.revision

        anchors.fill: parent
        visible: !invitationCard.active
        focus: true
        scene: App.scene
        live: App.may("move") && App.ply === page.view.moves.length
        advice: live ? page.view.hint : null
        labels: (App.ply === page.view.moves.length && (live || App.may("choose")) && page.view.values) || ({})
        onChosen: name => App.act("move", name)
        // A button that has just done its job may have gone, and the focus with it.
        onRevisionChanged: Qt.callLater(() => {
            const holder = Window.activeFocusItem;
            if (page.visible && (!holder || holder === page || !holder.visible || !holder.enabled))
                forceActiveFocus();
        })
    }
    Loader {
        id: invitationCard
        anchors.fill: parent
        active: App.invitation !== null && page.view.seats.some(seat => seat.presence === "free")
        source: "../network/InvitationCard.qml"
    }
    LazySheet {
        id: newGame
        source: "../new_game/NewGameSheet.qml"
        onClosed: board.forceActiveFocus()
    }
    LazySheet {
        id: restart
        source: "../game/RestartSheet.qml"
        onClosed: board.forceActiveFocus()
    }
    LazySheet {
        id: resign
        source: "../game/ResignSheet.qml"
        onClosed: board.forceActiveFocus()
    }
}
