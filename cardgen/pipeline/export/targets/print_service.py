"""The `mpc` and `tgc` targets: cards to upload to a print service."""

from cardgen.formats.services import SERVICES, SIZES, autofill_orders, plan_service_cards
from cardgen.model.diagnostics import quote
from cardgen.pipeline.export.set_export import Export, Files
from cardgen.pipeline.rendered_sets import marked_backs


def files(export: Export) -> Files:
    export.faults += marked_backs(export.rendered)
    title = export.rendered.card_set.title
    plan = plan_service_cards(export.pieces, title, SERVICES[export.target])
    export.leave_out(plan.left_out, f"plain cards of a standard size ({', '.join(SIZES)})")
    export.orders += autofill_orders(plan, export.folder)
    if names := ", ".join(quote(each.name) for each in plan.unordered):
        export.warn(
            "not-ordered",
            f"the order for mpc-autofill leaves out {names}",
            "that tool orders only poker cards; upload these yourself, "
            f"from the folder of their size in `{export.folder}`",
        )
    return export.draw(plan)
