"""Runs a program many times in one interpreter, each time as if it had just been started. worker.ts gives `host`,
and `Tracer` from tracer.py."""

import ast
import builtins
import contextlib
import io
import linecache
import os
import signal
import sys
import threading
import time
import traceback
import types

FILE = "main.py"
LIBRARIES = {"matplotlib", "networkx", "numba", "numpy", "pandas", "pygame", "scipy", "sortedcontainers", "sympy"}
PYTHON_2_NAMES = {"raw_input", "xrange", "unicode", "basestring"}
PYTHON_2_SYNTAX = ("Missing parentheses in call to", "multiple exception types must be parenthesized")
FAULTS = {MemoryError: "memory", ZeroDivisionError: "division", IndexError: "index", RecursionError: "recursion"}
MISREADINGS = ("invalid literal for int", "could not convert string", "values to unpack", "cannot unpack non-iterable")
MONITOR = sys.monitoring.DEBUGGER_ID

tell_prompt, stands_in_for, is_stopped = host["prompt"], host["open"], host["isStopped"]
input_state, mute, count_work = host["inputState"], host["mute"], host["count"]
real_import, real_read = builtins.__import__, os.read
parts = []
pause_lines = set()
errors = []
halted_at = None
is_running = False
tracer = None


class Halt(BaseException):
    pass


def own_line(frame):
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame and frame.f_lineno


def halt():
    """Ends the run. From now on every line of the program raises, so that no `except:` can keep it going."""
    global halted_at
    halted_at = halted_at or own_line(sys._getframe())
    sys.monitoring.set_events(MONITOR, sys.monitoring.events.LINE)
    raise Halt


def on_line(code, line):
    if code.co_filename == FILE:
        raise Halt


def on_signal(number, frame):
    if is_running and not (tracer and tracer.is_busy):
        halt()


def flush():
    for stream in (sys.stdout, sys.__stdout__):
        try:
            stream.flush()
        except (OSError, ValueError, AttributeError, RuntimeError):
            pass  # The program has closed it.


class Keyboard(io.RawIOBase):
    """Standard input. What has been printed is on the screen before each line is typed."""

    read_line = io.FileIO(os.dup(0)).readinto

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        flush()
        length = self.read_line(buffer)
        if length == 0 and is_stopped():
            halt()
        return length


def open_keyboard(mode="r"):
    stream = io.BufferedReader(Keyboard())
    return stream if "b" in mode else io.TextIOWrapper(stream, encoding="utf-8")


def mute_output(is_muted):
    flush()
    mute(bool(is_muted))


def input_without_prompt(prompt=""):
    if prompt != "":
        tell_prompt(str(prompt))
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def open_on_console(file, mode="r", *arguments, **options):
    if "r" in mode:
        return open_keyboard(mode) if file == 0 or stands_in_for(str(file), "read") else halt()
    is_console = isinstance(file, int) or stands_in_for(str(file), "write")
    target = os.dup(file if isinstance(file, int) else 1) if is_console else os.devnull
    opened.append(io.open(target, "wb") if "b" in mode else io.open(target, "w", encoding="utf-8"))
    return opened[-1]


def import_for_free(name, *arguments, **options):
    """Only the first run that imports a module does the work, so none is charged for it."""
    if not is_running or sys._getframe(1).f_code.co_filename != FILE:
        return real_import(name, *arguments, **options)
    count_work(False)
    try:
        return real_import(name, *arguments, **options)
    finally:
        count_work(True)


def read_whole(descriptor, size):
    """`os.read(0, os.fstat(0).st_size)` is a contest's way to read everything."""
    return sys.__stdin__.buffer.read(size or -1) if descriptor == 0 else real_read(descriptor, size)


vars(builtins).update(
    input=input_without_prompt, open=open_on_console, __import__=import_for_free, mute_output=mute_output
)
os.read = read_whole
os._exit = sys.exit
os.system = lambda command: 0
time.sleep = lambda seconds: None
# A thread is the usual way to a deeper stack, and there are none here.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
sys.monitoring.use_tool_id(MONITOR, "halt")
sys.monitoring.register_callback(MONITOR, sys.monitoring.events.LINE, on_line)

FIRST_BUILTINS = dict(vars(builtins))
FIRST_RECURSION_LIMIT = sys.getrecursionlimit()
FIRST_STREAMS = {number: os.dup(number) for number in (1, 2)}
opened = []


def reset():
    global halted_at
    halted_at = None
    vars(builtins).update(FIRST_BUILTINS)
    sys.setrecursionlimit(FIRST_RECURSION_LIMIT)
    signal.signal(signal.SIGINT, on_signal)
    for number, copy in FIRST_STREAMS.items():
        os.dup2(copy, number)
    sys.stdin = sys.__stdin__ = open_keyboard()
    sys.stdout = sys.__stdout__ = io.open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = io.open(2, "w", encoding="utf-8", closefd=False)
    opened[:] = [sys.stdout, sys.stderr]  # Closed at the end, which flushes them.


def finish():
    sys.monitoring.set_events(MONITOR, 0)
    if tracer:
        tracer.end()
    flush()
    for stream in opened:
        with contextlib.suppress(OSError, ValueError):
            stream.close()


def cause_of(error):
    """Why an error says nothing of the program."""
    if isinstance(error, ModuleNotFoundError):
        package = (error.name or "").partition(".")[0]
        return "library" if package in LIBRARIES or package in sys.stdlib_module_names else "file"
    if isinstance(error, NameError) and error.name in PYTHON_2_NAMES:
        return "dialect"
    if isinstance(error, SyntaxError) and error.filename == FILE and error.msg.startswith(PYTHON_2_SYNTAX):
        return "dialect"
    # The browser's stack, and not Python's limit.
    if isinstance(error, RecursionError) and str(error).startswith("Stack overflow"):
        return "depth"
    return None


def fault_of(error):
    is_evaluated = isinstance(error, SyntaxError) and error.filename == "<string>"
    is_misread = isinstance(error, (ValueError, TypeError)) and any(words in str(error) for words in MISREADINGS)
    return input_state() if is_evaluated or is_misread or isinstance(error, EOFError) else FAULTS.get(type(error))


def described(error):
    return "".join(traceback.format_exception_only(error))


def ending_of(error):
    if isinstance(error, SystemExit):
        code = error.code or 0
        return {"ending": "exit", "exitCode": code if isinstance(code, int) else 1}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line = halted_at or (lines[-1] if lines else None)
    if isinstance(error, Halt):
        return {"ending": "crash", "line": line}
    # A last `input("Press Enter")` only keeps a console window open.
    if isinstance(error, EOFError) and line in pause_lines:
        return {"ending": "exit", "exitCode": 0, "line": halted_at}
    if cause := cause_of(error):
        return {"ending": "untested", "cause": cause, "line": line, "message": described(error)}
    return {"ending": "crash", "fault": fault_of(error), "line": line, "message": described(error)}


def is_pause(node):
    is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    return is_call and getattr(node.value.func, "id", None) == "input"


def load(before, source, after):
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    try:
        code = compile(source, FILE, "exec")
    except (SyntaxError, ValueError) as error:
        return {"errors": described(error), "line": getattr(error, "lineno", None), "cause": cause_of(error)}
    parts[:] = [compile(before, "driver", "exec"), code, compile(after, "driver", "exec")]
    pause_lines.clear()
    pause_lines.update(node.lineno for node in ast.walk(ast.parse(source)) if is_pause(node))
    return None


def execute(names):
    global is_running
    before, *rest = parts
    exec(before, names)
    if tracer:
        tracer.start()
    try:
        is_running = True
        count_work(True)
        for code in rest:
            exec(code, names)
    finally:
        is_running = False
        count_work(False)


def run(recorder=None):
    global tracer
    reset()
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = FILE
    tracer = recorder and Tracer("".join(linecache.getlines(FILE)), parts[1], vars(module), recorder, halt, flush)
    try:
        execute(vars(module))
        return {"ending": "exit", "exitCode": 0, "line": halted_at}
    except BaseException as error:
        sys.setrecursionlimit(FIRST_RECURSION_LIMIT)
        errors.append(error)
        return ending_of(error)
    finally:
        finish()


def forget():
    """Frees what a run has left. The frames of a deep recursion go one by one, or freeing them would recurse too."""
    calls = []
    for error in errors:
        call = error.__traceback__
        while call:
            calls.append(call)
            call = call.tb_next
        error.__traceback__ = None
    for call in calls:
        call.tb_next = None
    call = None
    while calls:
        calls.pop()
    errors.clear()
    vars(sys.modules["__main__"]).clear()


load, run, forget
