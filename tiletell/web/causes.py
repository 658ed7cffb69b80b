from tiletell.refusals import Cause


class Trouble(Cause):
    """What the web layer refuses by itself, rather than a room or a rule."""

    BAD_REQUEST = "The server could not read that request."
    CROSS_SITE = "A request from another site cannot use your seat."
    NOT_FOUND = "There is nothing at this address."
    METHOD_NOT_ALLOWED = "This address does not take that method."
    TOO_LARGE = "A request may be {limit} bytes at most."
    NOT_A_CHARACTER = "Give exactly one Chinese character."
    NO_SUCH_JUDGE = "This server has no judge called “{judge}”."
    NEEDS_KEY = "This judge answers only to a key that a curator has issued."
    LONG_BATCH = "A batch for this judge may have {limit} questions at most."
    IN_ENTRY = "“{entry}”: {fault}"
    IN_LINE = "“{entry}”, line {line}: {fault}"
    NOT_A_CURATOR = "You are signed out, so nothing was saved. Sign in to go on."
    STALE_FORM = "That form is out of date, or came from another site, so nothing was saved."
    WRONG_PASSWORD = "That name and password do not match."
    TOO_MANY_TRIES = "Too many tries. Wait a quarter of an hour."
    SERVER_FAULT = "Something went wrong in the server. Its log has the details."
    UNAVAILABLE = "The database is not answering. Try again."


class Excess(Cause):
    TOO_MANY_REQUESTS = "That is too many requests. Try again in {seconds} seconds."
    TOO_MANY_OPEN = "Too many tables are open from your network. Close some and try again."
