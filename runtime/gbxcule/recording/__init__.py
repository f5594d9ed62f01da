"""Episodes as small files, and all that is made by playing them again. See docs/recordings.md."""

from gbxcule.recording.episodes import Episode as Episode
from gbxcule.recording.episodes import Recording as Recording
from gbxcule.recording.playback import Transitions as Transitions
from gbxcule.recording.recorder import Recorder as Recorder
from gbxcule.recording.visits import Visits as Visits
