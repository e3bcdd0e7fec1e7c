pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

Scroller {
    id: page

    function join(): void {
        problem.said = App.network.join(link.text, code.text);
    }

    Component.onCompleted: App.network.look_around()

    Title {
        text: "Play over your network"
    }
    Box {
        visible: App.remote
        color: Theme.glow

        Paragraph {
            text: App.invitation ? `You are hosting at ${App.invitation.link}` : "You are in a network game."
        }
        Buttons {
            Press {
                text: App.invitation ? "Stop hosting" : "Leave the game"
                onClicked: App.network.leave()
            }
            Press {
                visible: App.invitation?.others ?? false
                text: "Another address"
                onClicked: App.network.next_address()
            }
        }
    }
    Box {
        Paragraph {
            text: "Host"
            strong: true
        }
        Paragraph {
            text: "You get a link and a QR code. Your guest needs only a browser on the same network."
            quiet: true
        }
        Buttons {
            Press {
                text: "Host a game"
                kind: "main"
                onClicked: sheet.open()
            }
            Press {
                visible: !App.remote
                text: "Resume the last one"
                kind: "quiet"
                onClicked: hostProblem.text = App.network.host_again()
            }
        }
        Problem {
            id: hostProblem
        }
    }
    Box {
        Paragraph {
            text: "Join"
            strong: true
        }
        Paragraph {
            text: !App.nearby ? "Looking for games…" : App.nearby.length ? "Pick a game, and give its room code." : "No game was found. Some networks hide them, but the host's link still works."
            quiet: true
        }
        Buttons {
            Repeater {
                model: App.nearby ?? []

                Press {
                    required property var modelData

                    text: modelData.title
                    glyph: "waves"
                    kind: link.text === modelData.place ? "main" : "plain"
                    onClicked: {
                        link.text = modelData.place;
                        code.take();
                    }
                }
            }
            Press {
                enabled: App.nearby !== null
                text: "Look again"
                kind: "quiet"
                onClicked: App.network.look_around()
            }
        }
        RowLayout {
            spacing: Theme.gap

            Field {
                id: link
                Layout.preferredWidth: 2
                label: "Link or address"
                onAccepted: page.join()
            }
            Field {
                id: code
                Layout.preferredWidth: 1
                label: "Room code"
                onAccepted: page.join()
            }
        }
        Problem {
            id: problem

            property string said

            text: said || (App.joining.problem ?? "")
        }
        Press {
            enabled: !App.joining.busy
            text: enabled ? "Join the game" : "Connecting…"
            onClicked: page.join()
        }
    }
    NewGameSheet {
        id: sheet
        hosting: true
    }
}
