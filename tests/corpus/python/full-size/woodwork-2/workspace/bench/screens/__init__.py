from .buying import FinishScreen, OrderScreen, WoodsScreen
from .invoice import QuoteScreen
from .marking import AddScreen, DivideScreen, DovetailScreen, RingScreen
from .saw import CutScreen, LabelsScreen
from .shaping import ArcScreen, ScrewScreen, TaperScreen
from .shelf import ShelfScreen

SCREENS = {
    screen.name: screen
    for screen in (
        AddScreen,
        DivideScreen,
        CutScreen,
        LabelsScreen,
        OrderScreen,
        ShelfScreen,
        DovetailScreen,
        RingScreen,
        ArcScreen,
        TaperScreen,
        ScrewScreen,
        FinishScreen,
        QuoteScreen,
        WoodsScreen,
    )
}
