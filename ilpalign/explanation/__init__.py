"""Why a link was made, or was not."""
