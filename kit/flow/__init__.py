"""Who is playing, on which screen, with which options, and what is due.

`flow.Flow` takes the `events` of one board and gives others, which the `stores` keep. It knows its
`children`, their `screens` and `seating`, asks the `holders` for options, and can be `saved`.
"""
