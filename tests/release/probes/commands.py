"""Prints every command of `noughts`, with its options and arguments, as JSON."""

import json
import runpy
import sys
from contextlib import suppress
from unittest import mock

import click


def root_command():
    """The command that `noughts --help` runs, wherever it is defined."""
    sys.argv = ["noughts", "--help"]
    with mock.patch.object(click.Command, "main", autospec=True) as main, suppress(SystemExit):
        runpy.run_module("noughts", run_name="__main__")
    return main.call_args.args[0]


def describe_parameter(parameter):
    choices = getattr(parameter.type, "choices", ())
    return {
        "required": parameter.required,
        "values": parameter.nargs,
        "flag": getattr(parameter, "is_flag", False),
        "choices": {str(choice): True for choice in choices},
    }


def describe(command, parent=None):
    context = click.Context(command, parent, **command.context_settings)
    options, arguments, commands = {}, {}, {}
    for parameter in command.get_params(context):
        if isinstance(parameter, click.Argument):
            arguments[len(arguments) + 1] = describe_parameter(parameter)
        else:
            for name in [*parameter.opts, *parameter.secondary_opts]:
                options[name] = describe_parameter(parameter)
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            commands[name] = describe(command.get_command(context, name), context)
    return {
        "options": options,
        "arguments": arguments,
        "commands": commands,
        "required_parameters": sum(parameter.required for parameter in command.params),
    }


print(json.dumps(describe(root_command())))
