pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

ScrollColumn {
    id: page

    function join(): void {
        problem.refusal = App.request("JoinGame", {link: link.text, code: code.text});
    }

    widest: 1080
    Component.onCompleted: App.send("FindNearbyGames")

    PageTitle {
        text: "Play over your network"
    }
    ColumnCard {
        visible: App.remote
        color: Theme.glow

        Paragraph {
            text: App.invitation ? `You are hosting at ${App.invitation.link}` : "You are in a network game."
        }
        ButtonRow {
            AppButton {
                text: App.invitation ? "Stop hosting" : "Leave the game"
                onClicked: App.send("LeaveNetworkGame")
            }
            AppButton {
                visible: App.invitation?.has_other_addresses ?? false
                text: "Another address"
                onClicked: App.send("OfferNextAddress")
            }
        }
    }
    ServingCard {}
    Tiles {
        availableWidth: page.columnWidth
        narrowest: 400
        mostColumns: 2

        TopicCard {
            title: "Host"
            glyph: "share"

            Paragraph {
                text: "You get a link and a QR code. Your guest needs only a browser on the same network."
                quiet: true
            }
            ButtonRow {
                AppButton {
                    text: "Host a game"
                    kind: "main"
                    onClicked: sheet.open()
                }
                AppButton {
                    visible: !App.remote
                    text: "Resume the last one"
                    onClicked: {
                        hostProblem.text = App.request("HostGame");
                        if (!hostProblem.text)
                            Qt.callLater(() => App.page = "game");
                    }
                }
            }
            ErrorText {
                id: hostProblem
            }
        }
        TopicCard {
            title: "Join"
            glyph: "waves"

            Paragraph {
                text: !App.nearby ? "Looking for games…" : App.nearby.length ? "Pick a game, and give its room code." : "No game was found. Some networks hide them, but the host's link still works."
                quiet: true
            }
            ButtonRow {
                Repeater {
                    model: App.nearby ?? []

                    AppButton {
                        required property var modelData

                        text: modelData.title
                        glyph: "waves"
                        kind: link.text === modelData.place ? "main" : "plain"
                        onClicked: {
                            link.text = modelData.place;
                            code.focusInput();
                        }
                    }
                }
                AppButton {
                    enabled: App.nearby !== null
                    text: "Look again"
                    glyph: "again"
                    onClicked: App.send("FindNearbyGames")
                }
            }
            RowLayout {
                spacing: Theme.gap

                LabelledField {
                    id: link
                    Layout.preferredWidth: 2
                    label: "Link or address"
                    onAccepted: page.join()
                }
                LabelledField {
                    id: code
                    Layout.preferredWidth: 1
                    label: "Room code"
                    onAccepted: page.join()
                }
            }
            ErrorText {
                id: problem

                property string refusal

                text: refusal || App.joinProblem
            }
            AppButton {
                enabled: !App.joining
                text: enabled ? "Join the game" : "Connecting…"
                onClicked: page.join()
            }
        }
    }
    TournamentCard {}
    SectionHeading {
        text: "How hosting works"
    }
    Tiles {
        availableWidth: page.columnWidth
        mostColumns: 3

        TopicCard {
            title: "1. Open a room"
            glyph: "board"

            Paragraph {
                text: "One of you chooses a game and hosts it. Keep that window open while you play."
                quiet: true
            }
        }
        TopicCard {
            title: "2. Share it"
            glyph: "lens"

            Paragraph {
                text: "The other scans the QR code with a phone, opens the link, or joins from this page."
                quiet: true
            }
        }
        TopicCard {
            title: "3. Play"
            glyph: "play"

            Paragraph {
                text: "The game starts when both of you are there. Whoever comes later watches."
                quiet: true
            }
        }
    }
    NewGameSheet {
        id: sheet
        hosting: true
    }
}
