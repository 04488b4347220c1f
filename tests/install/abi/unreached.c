/* A library whose interface is the public types that no function's signature reaches: the items of
 * GLib's arrays, and the values of plain numbers. */
#include <carom/carom.h>
#include <carom/draw.h>

CaromContact contact;
CaromError error;
CaromListedPlugin listed_plugin;
CaromMatch match;
CaromProblem problem;
CaromShow show;
