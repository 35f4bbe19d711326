"""Speed and memory of `kit123 play`, beside a bare canvas in stock Voilà.

The servers and headless Chromium share one machine. Games are Game 3 with `count` help, on the
pupils' link. The baseline is one 800 by 600 ipycanvas that fills a square when it is pressed; its
requests to another host fail at once, which favours it. The two are measured by turns.

open       From navigation to the first pixels, with an empty cache: the median, after one visit.
memory     What each further board adds, up to 30, with 40 taps on each (PSS, or else USS); and the
           resident size of all the kit's processes, beside one kernel.
tap        From the pointer event to the end of the first frame that answers it: the median. The
           kit is timed from the release and the baseline from the press, on which each acts.
notebook   The same for `kit.play` in Voilà, with the TCP_NODELAY that `kit123 lab` sets.
teacher    The teacher's page with a class of 30: its opening and its presses.
printing   A board's taps while that page prints.
crowd      Scripts on real websockets each tap once a second, beside one alone; 30 record a child.
           A tap is lost if no answer comes in 10 s, or the position differs from a table's with
           the same seed. An error is anything in the log, a closed socket or a problem shown.
computers  The same, with ten of the boards in checkers against level 3.
wear       The server's resident size and the page's heaps after 40 games, beside 8.
"""
