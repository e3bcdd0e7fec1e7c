pragma ComponentBehavior: Bound
import QtQuick
import Noughts

Scroller {
    id: page

    readonly property var others: App.people.filter(person => person.name !== App.me.name)

    Component.onCompleted: problem.text = App.accounts.refresh()

    Title {
        text: App.me.name || "Playing as the guest"
    }
    Problem {
        id: problem
    }
    Box {
        visible: App.recoveryCode !== ""
        color: Theme.glow

        Field {
            id: code
            label: "Your recovery code"
            text: App.recoveryCode
            readOnly: true
        }
        Paragraph {
            text: "Write it down. It is shown only now, and replaces a forgotten password once."
        }
        Press {
            text: "I have written it down"
            kind: "main"
            onClicked: App.recoveryCode = ""
        }
    }
    Box {
        visible: App.me.name !== "" && App.guestGames > 0

        Paragraph {
            text: App.guestGames === 1 ? "The guest has played 1 game. Was that you?" : `The guest has played ${App.guestGames} games. Was that you?`
        }
        Press {
            text: "Move them to my history"
            onClicked: problem.text = App.accounts.adopt()
        }
    }
    Box {
        visible: App.me.name !== ""

        Paragraph {
            text: "Your games and ratings are kept under this name, on this computer."
            quiet: true
        }
        Buttons {
            Press {
                text: "Log out"
                onClicked: problem.text = App.accounts.log_out()
            }
            Press {
                text: "Change password"
                onClicked: sheet.ask("change", "")
            }
            Press {
                text: "Delete account"
                kind: "quiet"
                onClicked: sheet.ask("delete", "")
            }
        }
    }
    Box {
        Paragraph {
            text: App.me.name ? "Someone else?" : "You never need an account. With one, each person here has a record and a rating of their own."
            quiet: true
        }
        Buttons {
            Repeater {
                model: page.others.length

                Press {
                    required property int index
                    readonly property var person: page.others[index]

                    text: person?.name ?? ""
                    glyph: "person"
                    Accessible.name: `Log in as ${text}`
                    onClicked: person.hasPassword ? sheet.ask("log in", person.name) : Qt.callLater(App.accounts.log_in, person.name, "")
                }
            }
            Press {
                text: "Sign up"
                glyph: "plus"
                kind: App.me.name ? "plain" : "main"
                onClicked: sheet.ask("sign up", "")
            }
        }
    }
    AccountSheet {
        id: sheet
        onClosed: if (App.recoveryCode) code.take()
    }
}
