"""The Game Boy around the SM83, one file per device."""
