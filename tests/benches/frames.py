#!/usr/bin/env python3
"""Times the real window on Linux: frames, start-up, memory and idling.

    xvfb-run -s '-screen 0 1920x1080x24' tests/benches/frames.py [SIZE [LANGUAGE]]

It needs xdotool and a release build. A frame's time is the processor time that the drawing thread
takes from one key press to the next, when the presses are far enough apart for it to finish.
"""
import json, os, random, subprocess, sys, tempfile, time

BINARY = os.environ.get("CAGEWISE", "target/release/cagewise")
SIZE, LANGUAGE = int((sys.argv[1:] or [9])[0]), (sys.argv[2:] or ["en"])[0]
PRESS_COUNT = 200


def run_command(*arguments):
    return subprocess.run(arguments, capture_output=True, text=True).stdout.strip()


def read_cpu_milliseconds():
    with open(f"/proc/{process.pid}/schedstat") as stats:
        return int(stats.read().split()[0]) / 1e6


def measure_key_press(key, delay_seconds=0.07):
    start_cpu_ms = read_cpu_milliseconds()
    run_command("xdotool", "key", "--delay", "0", key)
    time.sleep(delay_seconds)
    return read_cpu_milliseconds() - start_cpu_ms


def report_frame_times(name, generate_keys):
    keys = [key for _ in range(PRESS_COUNT) for key in generate_keys()][:PRESS_COUNT]
    frame_times = sorted(map(measure_key_press, keys))
    print(f"{name}: median {frame_times[PRESS_COUNT // 2]:.1f} ms, 99th percentile {frame_times[PRESS_COUNT * 99 // 100 - 1]:.1f} ms")


def open_next_screen(name):
    measure_key_press("Tab")
    print(f"Opening {name}: {measure_key_press('Return', 0.7):.0f} ms")


def choose_arrow_key():
    return random.choices(["Right", "Down", "Left", "Up"], [3, 3, 2, 2])[0]


def choose_digit_key():
    return str(random.randint(1, SIZE))


with tempfile.TemporaryDirectory() as home_directory:
    puzzle = json.loads(run_command(BINARY, "generate", "--size", str(SIZE), "--level", "hard", "--seed", "1"))
    puzzle["notes"] = {cell: list(range(1, SIZE + 1)) for cage in puzzle["cages"] for cell in cage["cells"]}
    with open(f"{home_directory}/puzzle.json", "w") as file:
        json.dump(puzzle, file)
    start = time.time()
    process = subprocess.Popen([BINARY, file.name, "--lang", LANGUAGE], env={**os.environ, "CAGEWISE_HOME": home_directory})
    # The window is mapped only once its first frame is ready.
    while not (window_id := run_command("xdotool", "search", "--onlyvisible", "--pid", str(process.pid))):
        time.sleep(0.005)
    print(f"Start to first frame: {1e3 * (time.time() - start):.0f} ms")
    run_command("xdotool", "windowmove", window_id, "0", "0", "windowsize", window_id, "1920", "1080", "windowfocus", window_id)
    time.sleep(1)
    random.seed(1)
    report_frame_times("Key press in play", lambda: [choose_arrow_key(), choose_arrow_key(), choose_digit_key(), "ctrl+z"])
    with open(f"/proc/{process.pid}/status") as status:
        print("Memory:", *[int(line.split()[1]) // 1024 for line in status if line.startswith("VmHWM")], "MB")
    start_cpu_ms = read_cpu_milliseconds()
    time.sleep(2)
    print(f"Idle for 2 s: {read_cpu_milliseconds() - start_cpu_ms:.2f} ms")
    report_frame_times("Stage of a hint", lambda: [choose_arrow_key(), "shift+h", "h", "h", "h", "Escape"])
    step_keys = iter((["Next"] * 3 * SIZE**2 + ["Prior"] * 3 * SIZE**2) * PRESS_COUNT)
    measure_key_press("F5", 1)
    report_frame_times("Step on the projector", lambda: [next(step_keys)])
    measure_key_press("Escape", 1)
    measure_key_press("Tab")
    open_next_screen("Explain")
    step_keys = iter((["Next"] * 2 * SIZE**2 + ["Prior"] * 2 * SIZE**2) * PRESS_COUNT)
    report_frame_times("Step in Explain", lambda: [next(step_keys)])
    for screen in ["Lessons", "New puzzle", "Worksheet", "Enter"]:
        open_next_screen(screen)
    report_frame_times("Key press in the editor", lambda: [choose_arrow_key(), f"shift+{choose_arrow_key()}", choose_digit_key(), "plus"])
    process.kill()
