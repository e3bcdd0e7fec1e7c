import QtQuick
import Noughts

// Every form about an account. `job` says which.
Sheet {
    id: sheet

    property string job: "sign up"

    function ask(what: string, who: string): void {
        job = what;
        name.text = who;
        open();
        [name, code, old, fresh].find(field => field.visible && !field.text)?.take();
    }

    title: ({"sign up": "Sign up", "log in": "Log in", "recover": "Forgotten password", "change": "Change password", "delete": "Delete account"})[job]
    action: ({"sign up": "Make the account", "log in": "Let me in", "recover": "Set the password", "change": "Set the password", "delete": "Delete for good"})[job]
    onClosed: code.text = old.text = fresh.text = again.text = ""
    onAccepted: {
        if (fresh.visible && fresh.text !== again.text)
            problem = "The two passwords differ.";
        else if (job === "sign up")
            problem = App.accounts.sign_up(name.text, fresh.text);
        else if (job === "log in")
            problem = App.accounts.log_in(name.text, old.text);
        else if (job === "recover")
            problem = App.accounts.recover(name.text, code.text, fresh.text);
        else if (job === "change")
            problem = App.accounts.change_password(old.text, fresh.text);
        else
            problem = App.accounts.remove(old.text);
        if (!problem)
            close();
    }

    Paragraph {
        visible: sheet.job === "delete"
        text: `This deletes ${App.me.name} and their games. A game shared with someone else stays in that person's history, without the name.`
    }
    Field {
        id: name
        visible: ["sign up", "log in", "recover"].includes(sheet.job)
        label: "Name"
    }
    Field {
        id: code
        visible: sheet.job === "recover"
        label: "Recovery code"
    }
    Field {
        id: old
        visible: sheet.job === "log in" || (["change", "delete"].includes(sheet.job) && App.me.hasPassword)
        label: "Password"
        secret: true
    }
    Field {
        id: fresh
        visible: ["sign up", "recover", "change"].includes(sheet.job)
        label: "New password"
        example: "A small child may leave this empty"
        secret: true
    }
    Field {
        id: again
        visible: fresh.visible
        label: "The same again"
        secret: true
    }
    Press {
        visible: sheet.job === "log in"
        text: "I forgot my password"
        kind: "quiet"
        onClicked: {
            sheet.problem = "";
            sheet.job = "recover";
        }
    }
}
