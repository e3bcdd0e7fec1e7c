pragma ComponentBehavior: Bound
import QtQuick
import Noughts

ScrollColumn {
    id: page

    readonly property var others: App.accounts.others

    Component.onCompleted: problem.text = App.request("ShowAccounts")

    PageTitle {
        text: App.accounts.user.name || "Playing as the guest"
    }
    ErrorText {
        id: problem
    }
    ColumnCard {
        visible: App.accounts.recovery_code !== ""
        color: Theme.glow

        LabelledField {
            id: code
            label: "Your recovery code"
            text: App.accounts.recovery_code
            readOnly: true
        }
        Paragraph {
            text: "Write it down. It is shown only now, and replaces a forgotten password once."
        }
        AppButton {
            text: "I have written it down"
            kind: "main"
            onClicked: App.send("HideRecoveryCode")
        }
    }
    ColumnCard {
        visible: App.accounts.user.name !== "" && App.accounts.guest_games > 0

        Paragraph {
            text: App.accounts.guest_games === 1 ? "The guest has played 1 game. Was that you?" : `The guest has played ${App.accounts.guest_games} games. Was that you?`
        }
        AppButton {
            text: "Move them to my history"
            onClicked: problem.text = App.request("AdoptGuestGames")
        }
    }
    ColumnCard {
        visible: App.accounts.user.name !== ""

        Paragraph {
            text: "Your games and ratings are kept under this name, on this computer."
            quiet: true
        }
        ButtonRow {
            AppButton {
                text: "Log out"
                onClicked: problem.text = App.request("LogOut")
            }
            AppButton {
                text: "Change password"
                onClicked: sheet.ask("change", "")
            }
            AppButton {
                text: "Delete account"
                kind: "quiet"
                onClicked: sheet.ask("delete", "")
            }
        }
    }
    ColumnCard {
        Paragraph {
            text: App.accounts.user.name ? "Someone else?" : "You never need an account. With one, each person here has a record and a rating of their own."
            quiet: true
        }
        ButtonRow {
            Repeater {
                model: page.others.length

                AppButton {
                    required property int index
                    readonly property var person: page.others[index]

                    text: person?.name ?? ""
                    glyph: "person"
                    Accessible.name: `Log in as ${text}`
                    onClicked: person.has_password ? sheet.ask("log in", person.name) : Qt.callLater(App.send, "LogIn", {name: person.name, password: ""})
                }
            }
            AppButton {
                text: "Sign up"
                glyph: "plus"
                kind: App.accounts.user.name ? "plain" : "main"
                onClicked: sheet.ask("sign up", "")
            }
        }
    }
    AccountSheet {
        id: sheet
        onClosed: if (App.accounts.recovery_code) code.focusInput()
    }
}
